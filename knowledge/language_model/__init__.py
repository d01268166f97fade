"""An optional language model that only chooses: a kind of question, or an entry. It writes nothing."""
