def read(kb, question, previous=""):
    """The intent that a question is given."""
    with kb._answerer() as answerer:
        return answerer.intent(question, previous=previous)
