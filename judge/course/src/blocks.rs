//! The generated blocks of the chapters.
//!
//! A block lies between the lines `<!-- KIND: PROBLEM | ARGUMENT | ... -->` and `<!-- /KIND -->`.

use judge_core::{Problem, Project, files, prelude::*};

pub struct Block {
    pub problem: Problem,
    pub arguments: Vec<String>,
    page: PathBuf,
    opening: String,
    closing: String,
}

/// Returns the blocks of `kind` in the order of the course: those of the problems `names`, or all.
pub fn find_blocks(project: &Project, kind: &str, names: &[String]) -> Result<Vec<Block>> {
    let mut blocks = Vec::new();
    for (_, page) in project.list_chapters() {
        for line in files::read_text(&page)?.lines() {
            let Some(marker) = line.strip_prefix(&format!("<!-- {kind}: ")) else { continue };
            let mut arguments = marker.trim_end_matches(" -->").split(" | ");
            let problem = Problem::find(project, arguments.next().unwrap_or_default());
            blocks.push(Block {
                problem: problem.with_context(|| files::display_path(&page))?,
                arguments: arguments.map_into().collect(),
                page: page.clone(),
                opening: format!("{line}\n"),
                closing: format!("<!-- /{kind} -->"),
            });
        }
    }
    let known = blocks.iter().map(|block| block.problem.name.clone()).unique().collect_vec();
    let selected = Problem::select(project, names)?.into_iter().map(|p| p.name).collect_vec();
    for name in selected.iter().filter(|_| !names.is_empty()) {
        ensure!(known.contains(name), "{name} has no {kind} block; these do: {}", known.join(", "));
    }
    blocks.retain(|block| selected.contains(&block.problem.name));
    Ok(blocks)
}

impl Block {
    /// Returns the page up to the block's content, that content, and the rest of the page.
    pub fn split_page(&self) -> Result<[String; 3]> {
        let (page, path) = (files::read_text(&self.page)?, files::display_path(&self.page));
        let (before, rest) = page.split_once(&self.opening).unwrap_or_default();
        let parts = rest.split_once(&self.closing).filter(|part| !part.0.contains("<!--"));
        let (content, after) = parts.with_context(|| {
            format!("{path}: `{}` has no matching `{}`", self.opening.trim_end(), self.closing)
        })?;
        Ok([[before, &self.opening], [content, ""], [&self.closing, after]].map(|p| p.concat()))
    }

    pub fn write_content(&self, content: &str) -> Result<()> {
        let [before, _, after] = self.split_page()?;
        Ok(fs_err::write(&self.page, before + content + &after)?)
    }

    /// Fails, naming `command` as the remedy, unless the block holds `content`.
    pub fn ensure_current(&self, content: &str, command: &str) -> Result<()> {
        let (path, name) = (files::display_path(&self.page), &self.problem.name);
        ensure!(self.split_page()?[1] == content, "{path} is stale for {name}: run `{command}`");
        Ok(())
    }
}
