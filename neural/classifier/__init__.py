"""Text classifiers, their training, and the small models that ship for Tamil and Malayalam."""
