//! State-full hierarchical reactive planning (SF-HRP).
