mod completion;
mod edits;
mod fixture;
mod properties;
mod refusals;
