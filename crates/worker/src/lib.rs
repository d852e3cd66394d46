//! The coach in a Web Worker.
