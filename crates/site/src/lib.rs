//! Builds the browser side into a static site.
