use planarium_editing::Workspace;

#[test]
fn the_files_of_a_scene_are_offered_nothing_and_never_laid_out() {
    for text in [
        "(operator GO (params (<a>)) (preconds (at <a>)) (effects (del at <a>)))",
        "(Al) (preconds (at Al)) (effects)",
        "; Teams\n1\na.ops a.facts (at_Al) (glad_Al)\n1 Al",
        "0: Al (GO Al) [4]",
    ] {
        let mut workspace = Workspace::default();
        workspace.set("scenario.toml", String::new());
        workspace.set("a", text.into());
        assert!(workspace.format("a").is_err(), "{text}");
        for at in 0..text.len() as u32 {
            assert!(workspace.complete("a", at).is_none() && workspace.hover("a", at).is_none(), "{text}");
            assert!(workspace.rename("a", at, "new").is_err(), "{text}");
        }
    }
}
