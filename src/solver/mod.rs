//! Works out what a position allows, from a `View` alone.
