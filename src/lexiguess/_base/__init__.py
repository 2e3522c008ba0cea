"""What every layer uses: caps on input, files, the disk cache, limits on work, and messages."""
