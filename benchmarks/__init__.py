"""Speed and memory, measured on the real system. docs/performance.md gives the method."""
