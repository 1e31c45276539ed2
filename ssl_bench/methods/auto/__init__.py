"""AutoSSL, a stacking ensemble of supervised and semi-supervised models."""
