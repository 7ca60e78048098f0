mod conditions;
mod decomposition;
mod events;
mod exhaustive;
mod fixture;
mod random_domain;
mod recursion;
mod utility;
