//! A kit need not say why it fails: after any trap the page plays the scenario again with the whole module, which
//! does. So code that can only end in a panic, or in a function that was cut, becomes one `unreachable`.

use std::collections::HashSet;

use walrus::ir::{Instr, InstrSeq, Unreachable, VisitorMut, dfs_pre_order_mut};
use walrus::{FunctionId, Module};

/// Every panic passes through one of these.
const PANICS: &[&str] = &["core::panicking::", "alloc::alloc::handle_alloc_error"];

struct Shortener<'a>(&'a HashSet<FunctionId>);

impl VisitorMut for Shortener<'_> {
    fn start_instr_seq_mut(&mut self, sequence: &mut InstrSeq) {
        let trap = sequence.iter().position(|(instruction, _)| match instruction {
            Instr::Call(call) => self.0.contains(&call.func),
            other => other.is_unreachable(),
        });
        let Some(trap) = trap else { return };
        let last_exit = sequence[..trap].iter().rposition(|(instruction, _)| may_leave(instruction));
        sequence.truncate(last_exit.map_or(0, |at| at + 1));
        sequence.push((Unreachable {}.into(), Default::default()));
    }
}

/// Whether the instructions after it may be skipped. Rust's modules have neither tail calls nor exceptions.
fn may_leave(instruction: &Instr) -> bool {
    use Instr::{Block, Br, BrIf, BrTable, IfElse, Loop, Return};
    matches!(instruction, Block(_) | Loop(_) | IfElse(_) | Br(_) | BrIf(_) | BrTable(_) | Return(_))
}

pub fn shorten(module: &mut Module) {
    let is_panic = |name: &String| PANICS.iter().any(|path| name.starts_with(path));
    let panics = module.funcs.iter().filter(|function| function.name.as_ref().is_some_and(is_panic));
    let mut doomed: HashSet<_> = panics.map(walrus::Function::id).collect();
    loop {
        let known = doomed.len();
        for (id, local) in module.funcs.iter_local_mut() {
            let entry = local.entry_block();
            dfs_pre_order_mut(&mut Shortener(&doomed), local, entry);
            if local.block(entry).first().is_some_and(|(first, _)| first.is_unreachable()) {
                doomed.insert(id);
            }
        }
        if doomed.len() == known {
            return;
        }
    }
}
