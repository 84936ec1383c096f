//! What a recording tells: figures, a review, and the community's file formats.
