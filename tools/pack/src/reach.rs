//! Mark and sweep over a module's functions and data. The linker has resolved every reference to a plain
//! number, so any number that could be an address or an entry of the function table is taken for one.
//!
//! Only texts and panics' places are swept from the data, since code may index a table of numbers from outside its bounds.

use std::collections::{BTreeMap, HashMap, HashSet};

use walrus::ir::{Instr, InstrLocId, Value, Visitor, dfs_in_order};
use walrus::{ConstExpr, DataKind, ElementItems, ElementKind, ExportItem, FunctionId, FunctionKind, Module};

use crate::kits::Cut;

/// Shorter ones are not worth the doubt.
const SHORTEST_TEXT: usize = 12;
/// A loop may count up from minus an array's length, and then names only a place at or just past its end.
const OVERSHOOT: u32 = 32;

#[derive(Default)]
struct References {
    functions: Vec<FunctionId>,
    numbers: Vec<u32>,
    /// Those in code, which may also lie past what they refer to.
    ends: Vec<u32>,
}

impl References {
    fn note(&mut self, number: u32) {
        self.numbers.push(number);
        self.ends.push(number);
    }
}

impl Visitor<'_> for References {
    fn visit_function_id(&mut self, function: &FunctionId) {
        self.functions.push(*function);
    }

    fn visit_instr(&mut self, instruction: &Instr, _: &InstrLocId) {
        match instruction {
            Instr::Const(constant) => match constant.value {
                Value::I32(number) => self.note(number as u32),
                // Two pointers, or a pointer and a length, may be stored as one.
                Value::I64(pair) => self.numbers.extend([pair as u32, (pair >> 32) as u32]),
                _ => {}
            },
            Instr::Load(load) => self.note(load.arg.offset as u32),
            _ => {}
        }
    }
}

fn start_of(offset: &ConstExpr) -> Option<u32> {
    if let ConstExpr::Value(Value::I32(start)) = offset { Some(*start as u32) } else { None }
}

fn is_text(bytes: &[u8]) -> bool {
    // A format string has a length before each piece, and other bytes for its arguments.
    let letters = bytes.iter().filter(|byte| byte.is_ascii_graphic() || byte.is_ascii_whitespace()).count();
    let words = bytes.windows(4).any(|four| four.iter().all(u8::is_ascii_lowercase));
    bytes.len() >= SHORTEST_TEXT && words && 4 * letters >= 3 * bytes.len()
}

/// It starts with a destructor or 0, a size and an alignment. No loop goes over one.
fn is_virtual_table(bytes: &[u8]) -> bool {
    matches!(bytes, [_, _, 0, 0, _, _, 0, 0, 1 | 2 | 4 | 8, 0, 0, 0, ..])
}

/// A file, a line and a column, which only a panic reads.
fn is_panic_location(bytes: &[u8], segments: &BTreeMap<u32, Vec<u8>>) -> bool {
    let (&[file, length, _, _], []) = bytes.as_chunks() else { return false };
    let is_source = |path: &Vec<u8>| {
        path.ends_with(b".rs\0") && path.len() as u64 == u64::from(u32::from_le_bytes(length)) + 1
    };
    segments.get(&u32::from_le_bytes(file)).is_some_and(is_source)
}

/// Gives the functions that the exports can no longer reach, and leaves the data as one segment. The page's
/// whole module loses nothing.
pub fn sweep(module: &mut Module, cut: Cut) -> Vec<FunctionId> {
    let (mut segments, mut memory) = (BTreeMap::new(), None);
    for id in module.data.iter().map(walrus::Data::id).collect::<Vec<_>>() {
        let data = module.data.get_mut(id);
        if let DataKind::Active { memory: own, offset } = &data.kind
            && let Some(start) = start_of(offset)
        {
            memory = Some(*own);
            segments.extend((!data.value.is_empty()).then(|| (start, std::mem::take(&mut data.value))));
            module.memories.get_mut(*own).data_segments.remove(&id);
            module.data.delete(id);
        }
    }
    if let Cut::Kit(_) = cut {
        let all = segments.clone();
        segments.retain(|_, bytes| !is_panic_location(bytes, &all));
    }
    let is_whole = matches!(cut, Cut::Page);
    let (functions, live) = mark(module, &segments);
    if let (Some(memory), Some(&first)) = (memory, segments.keys().next()) {
        let mut bytes = Vec::new();
        for (start, segment) in
            segments.iter().filter(|(start, it)| is_whole || live.contains(start) || !is_text(it))
        {
            bytes.resize((start - first) as usize, 0);
            bytes.extend(segment);
        }
        let id = module
            .data
            .add(DataKind::Active { memory, offset: ConstExpr::Value(Value::I32(first as i32)) }, bytes);
        module.memories.get_mut(memory).data_segments.insert(id);
    }
    module.funcs.iter().map(walrus::Function::id).filter(|id| !is_whole && !functions.contains(id)).collect()
}

/// The live functions, and the addresses of the live segments.
fn mark(module: &Module, segments: &BTreeMap<u32, Vec<u8>>) -> (HashSet<FunctionId>, HashSet<u32>) {
    let mut table = HashMap::new();
    for element in module.elements.iter() {
        if let (ElementKind::Active { offset, .. }, ElementItems::Functions(items)) =
            (&element.kind, &element.items)
        {
            table.extend(start_of(offset).into_iter().flat_map(|start| start..).zip(items.iter().copied()));
        }
    }
    let exported = module.exports.iter().filter_map(|export| match export.item {
        ExportItem::Function(id) => Some(id),
        _ => None,
    });
    let mut found = References { functions: exported.chain(module.start).collect(), ..References::default() };
    let (mut functions, mut live) = (HashSet::new(), HashSet::new());
    loop {
        if let Some(id) = found.functions.pop() {
            if let (true, FunctionKind::Local(local)) = (functions.insert(id), &module.funcs.get(id).kind) {
                dfs_in_order(&mut found, local, local.entry_block());
            }
        } else if let Some(number) = found.numbers.pop() {
            found.functions.extend(table.get(&number));
            let holder = segments.range(..=number).next_back();
            if let Some((&start, bytes)) =
                holder.filter(|(start, bytes)| ((number - **start) as usize) < bytes.len())
                && live.insert(start)
            {
                let aligned = bytes.get((start.wrapping_neg() % 4) as usize..).unwrap_or_default();
                found.numbers.extend(aligned.as_chunks().0.iter().copied().map(u32::from_le_bytes));
            }
        } else if let Some(end) = found.ends.pop() {
            let before = segments.range(..end).rev();
            let near = before.take_while(|(start, bytes)| **start + bytes.len() as u32 + OVERSHOOT > end);
            found.numbers.extend(near.filter(|(_, bytes)| !is_virtual_table(bytes)).map(|(start, _)| start));
        } else {
            return (functions, live);
        }
    }
}
