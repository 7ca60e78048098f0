use planarium_base::descriptor::{Parameter, WordKind};
use planarium_base::{Descriptor, Diagnostics, SourceId};
use planarium_editing::Change;
use planarium_editing::sfhrp::{Edit, Field, Part, Place, Refusal, Tree, edit, tree};
use planarium_sfhrp::Behaviour;

/// Rules 0 to 2 are in `main`, and rule 3 is in `sub`.
pub const TEXT: &str = r#"<!-- Žofie's dog 🐕 -->
<agent>
  <sfhrplan id="day">
    <cond/>
    <hrplan entry="main">
      <plan id="main">
        <!-- About eating. -->
        <rule id="eat">
          <prio>2</prio>
          <cond>
            <!-- About hunger. -->
            <elem><type>COND_HUNGRY</type></elem>
          </cond>
          <exec type="action"><action>
            <type>EAT</type>
          </action></exec>
        </rule>

        <!-- A heading. -->

        <rule id="play">
          <prio>1</prio>
          <cond/>
          <exec type="plan">sub</exec>
        </rule> <!-- About playing. -->

        <rule id="rest">
          <prio>0</prio>
          <cond/>
          <exec type="action">SLEEP</exec>
        </rule>
      </plan>
      <plan id="sub">
        <rule><prio>5</prio><cond/><exec type="success"/></rule>
      </plan>
    </hrplan>
    <emergency><cond><elem><type>B</type></elem></cond><action><type>EAT</type></action></emergency>
  </sfhrplan>
</agent>
"#;

pub fn world() -> Descriptor {
    let mut world = Descriptor::default();
    let (place, toy) =
        (world.add_type("place", None, "somewhere"), world.add_type("toy", None, "a plaything"));
    world.add_object("gate", place, "the way out");
    world.add_object("ball", toy, "");
    for name in ["A", "B", "COND_HUNGRY"] {
        world.add_word(WordKind::Fact, name, &[], "it is so");
    }
    world.add_word(WordKind::Fact, "NEAR", &[Parameter::Object(place)], "the dog is near {0}");
    world.add_word(WordKind::Fact, "ABOVE", &[Parameter::Integer], "energy is above {0}");
    world.add_word(WordKind::Action, "EAT", &[], "eat");
    world.add_word(WordKind::Action, "SLEEP", &[], "sleep");
    world.add_word(
        WordKind::Action,
        "CARRY",
        &[Parameter::Object(toy), Parameter::Object(place)],
        "take {0} to {1}",
    );
    world
}

/// As a browser would, in UTF-16.
pub fn apply(text: &str, changes: &[Change]) -> String {
    assert!(changes.windows(2).all(|pair| pair[0].to <= pair[1].from), "{changes:?}");
    let mut units: Vec<_> = text.encode_utf16().collect();
    for Change { from, to, insert } in changes.iter().rev() {
        units.splice(*from as usize..*to as usize, insert.encode_utf16());
    }
    String::from_utf16(&units).unwrap()
}

pub fn slice(text: &str, from: u32, to: u32) -> String {
    String::from_utf16(&text.encode_utf16().collect::<Vec<_>>()[from as usize..to as usize]).unwrap()
}

pub fn edited(text: &str, wish: Edit) -> String {
    apply(text, &edit(text, Some(&world()), &wish).unwrap().changes)
}

pub fn refusal(text: &str, wish: Edit) -> Refusal {
    edit(text, Some(&world()), &wish).unwrap_err()
}

pub fn read(text: &str) -> Behaviour {
    let mut diagnostics = Diagnostics::default();
    let behaviour = Behaviour::read(text, SourceId(0), &world(), &mut diagnostics);
    behaviour.unwrap_or_else(|| panic!("{:?} in {text}", diagnostics.into_sorted()))
}

pub fn set(rule: u32, field: Field, typed: &str) -> Edit {
    Edit::Set { part: Part::Rule(rule), field, typed: typed.into() }
}

pub fn add(id: &str, condition: &str, does: &str, plan: u32, above: Option<u32>) -> Edit {
    Edit::Add { id: id.into(), condition: condition.into(), does: does.into(), place: Place { plan, above } }
}

pub fn shift(rule: u32, plan: u32, above: Option<u32>) -> Edit {
    Edit::Move { rule, place: Place { plan, above } }
}

/// Each rule's name and priority, in the order of the text.
pub fn written(text: &str) -> String {
    let Tree { rules, .. } = tree(text).unwrap();
    rules.iter().map(|rule| format!("{} {}", rule.name, rule.priority)).collect::<Vec<_>>().join(", ")
}
