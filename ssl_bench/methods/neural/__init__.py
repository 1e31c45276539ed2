"""Graph neural networks for transductive node classification."""
