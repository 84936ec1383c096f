//! dealing
