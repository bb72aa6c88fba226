use super::*;

#[test]
fn every_spelling_finds_its_own_entry() {
    for entry in ENTRIES {
        assert!(!entry.pattern().cells.is_empty());
        for spelling in [entry.id, entry.name].iter().chain(entry.aliases) {
            assert_eq!(find(&spelling.to_uppercase()), Some(entry));
        }
    }
}
