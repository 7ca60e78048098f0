mod fire;
mod maps;
mod roles;
mod support;
mod turns;
