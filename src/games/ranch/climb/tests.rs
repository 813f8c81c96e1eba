//! The climb, played through its menus.
