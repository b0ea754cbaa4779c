//! Puts functions that look alike next to each other, since gzip only finds a repeat within 32 kB.

use std::collections::{BTreeMap, BTreeSet};
use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

/// Bodies are compared by their runs of this many bytes.
const RUN: usize = 5;
/// A run that more functions share says nothing about which belong together.
const COMMONEST: usize = 40;
/// What is left of a function's pull each time another is placed after it.
const FADE: f64 = 0.93;
/// Added to each function's size, so that a tiny one is not chosen for a single shared run.
const PADDING: usize = 20;

/// The same module, with its functions in another order.
pub fn alike_together(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let order = order_of(&bodies);
    let mut new_index: Vec<u32> = (0..imported + order.len() as u32).collect();
    for (new, &old) in (imported..).zip(&order) {
        new_index[imported as usize + old] = new;
    }
    let mut module = Module::new();
    Reordering { order, new_index }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

/// Greedy: each next body is the one that shares most with those just placed, for its size.
fn order_of(bodies: &[&[u8]]) -> Vec<usize> {
    let runs: Vec<BTreeSet<&[u8]>> = bodies.iter().map(|body| body.windows(RUN).collect()).collect();
    let mut holders: BTreeMap<&[u8], Vec<usize>> = BTreeMap::new();
    for (body, runs) in runs.iter().enumerate() {
        runs.iter().for_each(|run| holders.entry(run).or_default().push(body));
    }
    let mut pull = vec![0.0; bodies.len()];
    let (mut left, mut order): (BTreeSet<usize>, _) = ((0..bodies.len()).collect(), Vec::new());
    loop {
        let score = |body: usize| pull[body] / (runs[body].len() + PADDING) as f64;
        let Some(&next) = left.iter().max_by(|&&a, &&b| score(a).total_cmp(&score(b))) else { return order };
        left.remove(&next);
        order.push(next);
        pull.iter_mut().for_each(|pull| *pull *= FADE);
        for sharers in runs[next].iter().map(|run| &holders[run]).filter(|sharers| sharers.len() < COMMONEST)
        {
            sharers.iter().for_each(|&body| pull[body] += 1.0 / sharers.len() as f64);
        }
    }
}

struct Reordering {
    /// The old place of each body, in the new order.
    order: Vec<usize>,
    new_index: Vec<u32>,
}

impl Reencode for Reordering {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.new_index[old as usize])
    }

    fn parse_function_section(
        &mut self,
        out: &mut FunctionSection,
        section: FunctionSectionReader<'_>,
    ) -> Result<(), Error> {
        let types: Vec<u32> = section.into_iter().collect::<Result<_, _>>()?;
        self.order.iter().for_each(|&old| _ = out.function(types[old]));
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        out: &mut CodeSection,
        section: CodeSectionReader<'_>,
    ) -> Result<(), Error> {
        let bodies: Vec<_> = section.into_iter().collect::<Result<_, _>>()?;
        self.order.clone().into_iter().try_for_each(|old| self.parse_function_body(out, bodies[old].clone()))
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn bodies_that_share_bytes_end_up_side_by_side() {
        let order = super::order_of(&[b"north wind", b"red dragon", b"south wind", b"green dragon"]);
        assert_eq!(order, [3, 1, 2, 0]);
    }
}
