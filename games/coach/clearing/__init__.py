"""The coach for Golf, TriPeaks and Pyramid."""
