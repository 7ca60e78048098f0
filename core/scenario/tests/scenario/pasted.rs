//! Text from slides, PDFs and chats, in the formats that do not read through it.

use planarium::internal::Link;
use planarium::{Diagnostic, Scenario, Source};

use crate::support::*;

fn first_error(example: &str, edit: (&str, &str, &str)) -> Diagnostic {
    planarium::check(edited(example, &[edit]).files()).into_iter().find(Diagnostic::is_error).unwrap()
}

#[test]
fn the_error_names_the_character() {
    for (example, edit, cause) in [
        ("blank", ("scenario", "world =", "world\u{a0}="), "a no-break space (U+00A0)"),
        ("blank", ("scenario", "\"blank\"", "“blank”"), "a curly quotation mark (`“`)"),
        ("blank", ("scenario", "\"blank\"", "\"blank\"\u{200b}"), "an invisible character (U+200B)"),
        ("blank", ("agent", "-->", "→"), "a typographic arrow (`→`)"),
        ("dog-day", ("agent", "neglect? -->", "neglect? —>"), "a typographic dash (`—`)"),
        ("city", ("scenario", "start-day", "start–day"), "a typographic dash (`–`)"),
        ("city", ("scenario", "traffic =", "traﬃc ="), "a ligature (`ﬃ`)"),
        ("blank", ("scenario", "format", "```toml\nformat"), "Markdown fence"),
        ("blank", ("agent", "<!--", "<!–"), "a typographic dash (`–`)"),
        ("blank", ("agent", "<rule id", "<rule\u{a0}id"), "a no-break space (U+00A0)"),
        ("blank", ("agent", "<agent>", "<agent>\u{200b}"), "an invisible character (U+200B)"),
        ("treasure", ("treasure.scene", "\n2\n", "\n2\u{200b}\n"), "an invisible character (U+200B)"),
    ] {
        let hint = first_error(example, edit).hint;
        assert!(hint.contains(cause), "{edit:?}: {hint}");
    }
}

#[test]
fn so_does_one_in_a_hierarchical_plan() {
    let couriers = Scenario::example("couriers").unwrap();
    let plan = Source::new("plan", "==>\nroot 0\n0 go van depot → already-there\n<==");
    let judged = planarium::validate(&couriers.files[1], &couriers.files[2], &plan);
    assert!(judged.diagnostics[0].hint.contains("a typographic arrow"), "{:?}", judged.diagnostics);
}

#[test]
fn a_shared_scenario_opens_in_a_fence_and_names_a_pasted_character() {
    let link = Link::new(edited("blocks", &[("sussman", "(:init", "(:init ; edited")]));
    let (file, address) =
        (link.to_file().unwrap(), format!("https://example.org/#{}", link.to_fragment().unwrap()));
    let open = |text: &str| Link::within(&Source::new("shared", text)).unwrap();
    for text in [&file, &address] {
        assert_eq!(open(&format!("```text\n{text}\n```\n")).unwrap().scenario.files, link.scenario.files);
    }
    for (old, new, cause) in
        [("  ", "\u{a0} ", "a no-break space"), ("\"planarium\"", "“planarium”", "a curly")]
    {
        let error = open(&format!("\n{}", file.replace(old, new))).err().unwrap();
        assert!(error.message.contains("line 3") && error.hint.contains(cause), "{error:?}");
    }
}

#[test]
fn a_character_that_does_no_harm_is_not_blamed() {
    for (example, edit) in [
        ("blank", ("scenario", "title = \"", "titel = \"Ada’s – ")),
        ("blank", ("scenario", "format = 1", "format = 0 # the ﬁrst")),
        ("blocks", ("sussman", "(:init", "(:init\u{a0}(unknown)")),
        ("treasure", ("treasure.scene", "1 Ada beach", "1\u{a0}Ada wrong")),
    ] {
        let hint = first_error(example, edit).hint;
        assert!(!hint.contains("retype"), "{edit:?}: {hint}");
    }
}

#[test]
fn positions_stay_right_after_other_scripts() {
    for (example, file, old, new, marked) in [
        ("blocks", "sussman", "(:init", "; 𝒳é\r\n(:init\u{a0}(ﬁrst) (wrong)", "ﬁrst"),
        ("air-cargo", "air-cargo", "Plane(Heron)", "Plane(Héron𝒳) ∧ ∧", "∧"),
        ("taxi", "evening", "(person ada)", "(person ad𝒳é) [", "["),
        ("blank", "agent", "<prio>2", "<!-- 𝒳é --><prio>wrong", "wrong"),
        ("blank", "scenario", "[[minds]]", "[[minds]] # 𝒳é\nagents = [\"𝒳é\", 7]", "7"),
        ("treasure", "deeds", "(agent <who>)", "(agent\u{a0}<who>) (é𝒳 <wrong>)", "<wrong>"),
        ("treasure", "treasure.scene", "1 Ada beach", "; 𝒳é\n1\u{a0}Ada wrong", "wrong"),
    ] {
        let scenario = edited(example, &[(file, old, new)]);
        let text = &scenario.files[scenario.position_of(file).unwrap()].text;
        let at = first_error(example, (file, old, new)).location.unwrap();
        let units: Vec<u16> = text.encode_utf16().collect();
        assert_eq!(String::from_utf16_lossy(&units[at.from as usize..at.to as usize]), marked, "{new}");
        let rest: String = line(&scenario, file, at.line).chars().skip(at.column as usize - 1).collect();
        assert!(rest.starts_with(marked), "{new}: {rest}");
    }
}
