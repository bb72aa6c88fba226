//! The choice of engine, and making boards with it.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::cpu::{CpuBackend, CpuBoard};
use super::gpu::{GpuBackend, GpuBoard};
use super::growing::Growing;
use super::{Board, Engine, EngineError, Reference};
use crate::life::{Edges, Rect, Rule, Size, Topology};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum EngineKind {
    Gpu,
    Cpu,
    Reference,
}

impl fmt::Display for EngineKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// An engine that is ready to make boards.
#[derive(Clone)]
pub enum Backend {
    Gpu(GpuBackend),
    Cpu(CpuBackend),
    Reference,
}

impl Backend {
    pub fn kind(&self) -> EngineKind {
        match self {
            Self::Gpu(_) => EngineKind::Gpu,
            Self::Cpu(_) => EngineKind::Cpu,
            Self::Reference => EngineKind::Reference,
        }
    }

    /// An empty board.
    pub fn create(&self, topology: Topology, rule: Rule) -> Result<Box<dyn Engine>, EngineError> {
        match topology {
            Topology::Finite(size, edges) => Ok(self.board(Rect::centred(size), edges, rule)?),
            Topology::Infinite => {
                let mut plane = Growing::new(self.board(Growing::FIRST_AREA, Edges::Dead, rule)?, self.margin());
                plane.set_rule(rule)?;
                Ok(Box::new(plane))
            }
        }
    }

    /// The largest board with the proportions of `size` that there is room for now.
    pub fn largest_like(&self, size: Size) -> Size {
        match self {
            Self::Gpu(backend) => backend.largest_like(size),
            Self::Cpu(_) => CpuBoard::largest_like(size),
            Self::Reference => Reference::largest_like(size),
        }
    }

    fn board(&self, area: Rect, edges: Edges, rule: Rule) -> Result<Box<dyn Board>, EngineError> {
        Ok(match self {
            Self::Gpu(backend) => Box::new(GpuBoard::new(backend, area, edges, rule)?),
            Self::Cpu(backend) => Box::new(CpuBoard::new(backend, area, edges, rule)?),
            Self::Reference => Box::new(Reference::new(area, edges, rule)?),
        })
    }

    /// The room around a pattern on the unbounded plane. It is nearly free for an engine that skips empty tiles.
    fn margin(&self) -> i64 {
        match self {
            Self::Gpu(_) | Self::Cpu(_) => 256,
            Self::Reference => 8,
        }
    }
}
