use planarium::Scenario;

use crate::support::*;

/// The flat dog, with one more table at the end of its manifest.
fn with_switch(file: &str, on: &str, off: &str) -> Scenario {
    let mut scenario = Scenario::example("dog-fetch-a").unwrap();
    scenario.files[0].text +=
        &format!("\n[[switches]]\nlabel = 'Mine'\nfile = '{file}'\non = '{on}'\noff = '{off}'\n");
    scenario
}

#[test]
fn a_switch_swaps_the_first_of_its_texts_and_back() {
    for (file, on, off) in [("agent.xml", "<prio>2<", "<prio>4<"), ("scenario.toml", "seed = 1", "seed = 12")]
    {
        let original = with_switch(file, on, off);
        let (mut flipped, index) = (original.clone(), original.position_of(file).unwrap());
        flipped.flip("mine").unwrap();
        assert_eq!(flipped.files[index].text, original.files[index].text.replacen(on, off, 1));
        flipped.flip("Mine").unwrap();
        assert_eq!(flipped, original);
    }
}

#[test]
fn a_switch_whose_texts_are_gone_says_so_and_never_rewrites_itself() {
    for file in ["agent.xml", "scenario.toml"] {
        let mut scenario = with_switch(file, "this", "that one");
        assert_eq!(at(&scenario, 0).outline().switches[0].lost, file == "scenario.toml");
        assert!(scenario.flip("Mine").unwrap_err().message.contains("finds neither of its texts"));
    }
}

#[test]
fn a_faulty_switch_is_a_located_error() {
    assert!(only_diagnostic(&with_switch("agnet.xml", "a", "b")).ends_with("did you mean `agent.xml`?"));
    assert!(only_diagnostic(&with_switch("agent.xml", "a", "")).contains("two different texts"));
}
