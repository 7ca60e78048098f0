//! A scene file: the number of teams, a line for each team, and a line for each agent.

use planarium_base::limits::{ACTORS, TEAMS};
use planarium_base::{Diagnostics, SourceId, Span};

#[derive(Clone, Copy, Debug)]
pub struct Word<'a> {
    pub text: &'a str,
    pub span: Span,
}

pub struct TeamLine<'a> {
    /// Its operators and its facts.
    pub files: [Word<'a>; 2],
    /// What stands in each pair of parentheses. With none, the facts file's goal is the team's.
    pub goals: Vec<Word<'a>>,
}

pub struct AgentLine<'a> {
    pub team: usize,
    pub name: Word<'a>,
    pub position: Option<Word<'a>>,
}

pub struct SceneFile<'a> {
    pub teams: Vec<TeamLine<'a>>,
    pub agents: Vec<AgentLine<'a>>,
}

/// Each line that says anything, as words and parenthesised phrases.
pub fn lines(text: &str, source: SourceId) -> impl Iterator<Item = Vec<Word<'_>>> {
    let words = move |line: &'_ str| {
        let (start, mut words) = (line.as_ptr().addr() - text.as_ptr().addr(), Vec::new());
        let end = start + line.find(';').unwrap_or(line.len());
        let is_blank = |each: char| each.is_whitespace() || each == '\u{feff}';
        let mut at = start;
        while let Some(skipped) = text[at..end].find(|each| !is_blank(each)) {
            at += skipped;
            let rest = &text[at..end];
            let length = match rest.starts_with('(') {
                true => rest.find(')').map(|close| close + 1),
                false => rest.find(|each| is_blank(each) || each == '('),
            };
            let next = at + length.unwrap_or(rest.len());
            words.push(Word { text: &text[at..next], span: Span::new(source, at, next) });
            at = next;
        }
        words
    };
    text.split(['\n', '\r']).map(words).filter(|words| !words.is_empty())
}

impl<'a> Word<'a> {
    fn number(self) -> Option<usize> {
        self.text.parse().ok()
    }

    /// What stands between its parentheses.
    pub fn inside(self) -> Option<&'a str> {
        self.text.strip_prefix('(')?.strip_suffix(')')
    }
}

/// It starts with a number on a line of its own, and then two files.
pub fn is_scene(text: &str) -> bool {
    let mut lines = lines(text, SourceId(0));
    let is_name = |word: &Word| word.text.contains('.') && word.text.starts_with(|first: char| first != '(');
    lines.next().is_some_and(|first| matches!(first[..], [count] if count.number().is_some()))
        && lines.next().is_some_and(|second| second.iter().take(2).any(is_name))
}

/// The files that it names, however broken the rest is.
fn files(text: &str) -> impl Iterator<Item = Word<'_>> {
    let teams = lines(text, SourceId(0)).filter(|line| line[0].number().is_none());
    let words = teams.flat_map(|line| line.into_iter().take(2)).filter(|word| !word.text.starts_with('('));
    words.take(2 * TEAMS)
}

pub fn file_names(text: &str) -> Vec<String> {
    files(text).map(|word| word.text.into()).collect()
}

pub fn with_file_renamed(text: &str, from: &str, to: &str) -> String {
    let (mut renamed, mut done) = (String::new(), 0);
    for place in files(text).filter(|word| word.text == from).map(|word| word.span.range()) {
        renamed.extend([&text[done..place.start], to]);
        done = place.end;
    }
    renamed + &text[done..]
}

pub fn read<'a>(text: &'a str, source: SourceId, diagnostics: &mut Diagnostics) -> Option<SceneFile<'a>> {
    let (errors, mut lines) = (diagnostics.error_count(), lines(text, source));
    let first = lines.next().unwrap_or(vec![Word { text: "", span: Span::new(source, 0, 0) }]);
    let Some(count) = first[0].number().filter(|count| first.len() == 1 && (1..=TEAMS).contains(count))
    else {
        let hint = format!("put it on a line of its own; it is from 1 to {TEAMS}");
        diagnostics.error(first[0].span, "a scene starts with its number of teams", hint);
        return None;
    };
    let (mut scene, mut team_lines) = (SceneFile { teams: Vec::new(), agents: Vec::new() }, 0);
    let mut agent_count = None;
    for line in lines {
        let span = line[0].span.to(line[line.len() - 1].span);
        team_lines += usize::from(line[0].number().is_none());
        match (line[0].number(), &line[1..]) {
            (None, [facts, goals @ ..])
                if !facts.text.starts_with('(') && goals.iter().all(|goal| goal.inside().is_some()) =>
            {
                scene.teams.push(TeamLine { files: [line[0], *facts], goals: goals.into() });
            }
            (None, _) => {
                let hint =
                    "write its operator file, its facts file and any goals: `a.ops a.facts (have_Ann_gold)`";
                diagnostics.error(span, "this is not a team", hint);
            }
            (Some(agents), []) => agent_count = Some((agents, span)),
            (Some(team), _) if !(1..=count).contains(&team) => {
                let hint = format!("teams are numbered from 1 to {count}");
                diagnostics.error(line[0].span, format!("there is no team {team}"), hint);
            }
            (Some(team), [name, position @ ..]) if position.len() < 2 => {
                scene.agents.push(AgentLine {
                    team: team - 1,
                    name: *name,
                    position: position.first().copied(),
                });
            }
            _ => diagnostics.error(
                span,
                "this is not an agent",
                "write its team, name and position: `1 Ann gate`",
            ),
        }
    }
    if let Some(extra) = scene.agents.get(ACTORS) {
        diagnostics.error(extra.name.span, format!("a scene can have at most {ACTORS} agents"), "keep fewer");
    }
    if team_lines != count {
        let message = format!("this says {count}, but the scene lists {team_lines}");
        diagnostics.error(first[0].span, message, "give each team a line with its operator and facts files");
    }
    if diagnostics.error_count() > errors {
        return None;
    }
    if let Some((agents, span)) = agent_count.filter(|(agents, _)| *agents != scene.agents.len()) {
        let message = format!("this says {agents} agents, but the scene lists {}", scene.agents.len());
        diagnostics.error(span, message, "correct the number, or remove it");
    }
    for (index, team) in scene.teams.iter().enumerate() {
        if scene.agents.iter().all(|agent| agent.team != index) {
            let hint = format!("add a line such as `{} NAME POSITION`", index + 1);
            diagnostics.error(team.files[0].span, format!("team {} has no agent", index + 1), hint);
        }
    }
    (diagnostics.error_count() == errors).then_some(scene)
}
