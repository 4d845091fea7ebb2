"""The eight steps that resolve a Crossroad (K8), and interrupting them (K9)."""
