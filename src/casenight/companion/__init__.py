"""The routes behind the tabletop companion and the proofs in a review. They store nothing."""
