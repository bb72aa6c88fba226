// A visitor in Firefox or WebKitGTK. Playwright drives only its own builds of those, so this speaks WebDriver.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { PATIENCE, SUB_PATH, serve } from './browser.js';

/** Each browser's driver, and what a session asks of it. Firefox refuses a software renderer unless it is told. */
const DRIVERS = {
  firefox: ['geckodriver', { 'moz:firefoxOptions': { prefs: { 'webgl.force-enabled': true, 'intl.accept_languages': 'en' } } }],
  webkit: ['WebKitWebDriver', {}],
};

/** WebDriver's codes for keys that type nothing. */
export const KEY = { control: '\uE009', enter: '\uE007' };

async function freePort() {
  const probe = createServer();
  await new Promise((listening) => probe.listen(0, '127.0.0.1', listening));
  const { port } = probe.address();
  await new Promise((closed) => probe.close(closed));
  return port;
}

/** Asks until there is an answer. */
export async function until(what, ask) {
  for (const began = Date.now(); Date.now() - began < PATIENCE; await sleep(200)) {
    const answer = await ask();
    if (answer) return answer;
  }
  assert.fail(`waited in vain for ${await what()}`);
}

export class Visitor {
  /** @param {keyof DRIVERS} browser */
  static async start(browser) {
    const [[program, alwaysMatch], port, server] = [DRIVERS[browser], await freePort(), await serve()];
    const driver = spawn(program, [`--port=${port}`], { stdio: 'ignore' });
    const address = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
    const visitor = Object.assign(new Visitor(), { driver, server, address, session: `http://127.0.0.1:${port}` });
    try {
      await until(() => program, () => visitor.send('GET', '/status').catch(() => false));
      const { sessionId, capabilities } = await visitor.send('POST', '/session', { capabilities: { alwaysMatch } });
      visitor.session += `/session/${sessionId}`;
      visitor.name = `${capabilities.browserName} ${capabilities.browserVersion}`;
      return visitor;
    } catch (error) {
      await visitor.stop();
      throw error;
    }
  }

  async stop() {
    await this.send('DELETE', '').catch(() => {});
    this.driver.kill();
    this.server.close();
  }

  async send(method, path, body) {
    const headers = { 'Content-Type': 'application/json' };
    const response = await fetch(this.session + path, { method, headers, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${value?.message}`);
    return value;
  }

  /** Calls `script` in the page, or in the frame that has been entered. */
  run(script, ...args) {
    return this.send('POST', '/execute/sync', { script: `return (${script})(...arguments)`, args });
  }

  async go(link) {
    for (const url of ['about:blank', new URL(link, this.address).href]) await this.send('POST', '/url', { url });
  }

  async open(link) {
    await this.go(link);
    await this.ready();
  }

  async ready() {
    const curtain = () => this.run(() => document.getElementById('curtain')?.innerText);
    await until(curtain, () => this.run(() => document.getElementById('curtain')?.checkVisibility() === false));
    await this.run(() => document.getElementById('read-aloud').click());
  }

  /** Enters the page's iframe of this title. */
  async enter(title) {
    await this.send('POST', '/frame', { id: null });
    const id = await this.run((title) => {
      const frame = document.querySelector(`iframe[title="${title}"]`);
      frame.scrollIntoView({ block: 'center' });
      return frame;
    }, title);
    await until(() => title, () => this.run((frame) => !!frame.contentDocument.querySelector('canvas'), id));
    await this.send('POST', '/frame', { id });
    await this.ready();
  }

  /** Waits for a text among those that are kept for screen readers, and gives its middle. */
  async shows(text) {
    const items = () =>
      this.run(() => [...document.querySelectorAll('#outline > *')].map((item) => [item.textContent, item.getBoundingClientRect().toJSON()]));
    const matches = ([shown]) => (text instanceof RegExp ? text.test(shown) : text === shown);
    const among = async () => `“${text}” among: ${(await items()).map(([shown]) => shown).join(' | ')}`;
    const [, { x, y, width, height }] = await until(among, async () => (await items()).find(matches));
    return [x + width / 2, y + height / 2];
  }

  frames(count) {
    return this.run(async (count) => {
      while (count--) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** Presses the mouse's button at the first place, and lets go at the last. */
  async drag(...places) {
    const act = async (...actions) => {
      await this.send('POST', '/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
      await this.frames(2);
    };
    // From the canvas's middle, because the drivers disagree about where an iframe's viewport begins.
    const [origin, middleX, middleY] = await this.run(() => [document.querySelector('canvas'), innerWidth / 2, innerHeight / 2]);
    const [first, ...rest] = places.map(([x, y]) => ({ type: 'pointerMove', origin, x: Math.round(x - middleX), y: Math.round(y - middleY) }));
    const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
    await act(first, down, ...rest.flatMap((move) => [{ type: 'pause', duration: 300 }, move]), up);
  }

  async click(name) {
    await this.shows(name);
    // A menu finds its size and place in its first frames.
    await this.frames(3);
    await this.drag(await this.shows(name));
  }

  /** Presses each chord in turn. A chord is a string of the keys that are held together. */
  async press(...chords) {
    const events = (chord) => [...[...chord].map((value) => ({ type: 'keyDown', value })), ...[...chord].reverse().map((value) => ({ type: 'keyUp', value }))];
    for (const chord of chords) {
      await this.send('POST', '/actions', { actions: [{ type: 'key', id: 'keyboard', actions: events(chord) }] });
      await this.frames(2);
    }
  }

  /** The page as a PNG file. */
  async screenshot() {
    return Buffer.from(await this.send('GET', '/screenshot'), 'base64');
  }
}
