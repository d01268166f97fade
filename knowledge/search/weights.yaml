# Written by `python -m tests.bench.train_ranker`. docs/search.md explains the names.
words:
  ranker:
    bm25: 3.02
    coverage: 1.26
    lead_coverage: 1.28
    passage_coverage: 3.05
    lead_explained: 3.46
    identifiers: -2.84
    words_matched: 3.49
    worst_miss: 1.25
    opens_with_match: 0.6
    length: -1.13
    lead_length: -0.91
    coverage_by_length: 1.74
    kind_agrees: 1.65
    kind_conflicts: -1.28
    is_docs: -1.13
    introduces: 0.67
    before_seen: -1.74
    just_after_seen: 3.53
  confidence:
    bias: -4.29
    score: 0.22
    share: 2.35
    clearance: 1.14
    rivals: 0.79
    coverage_margin: 1.85
    lead_coverage: -1.42
    missed_in_lead: -0.63
    identifiers: -0.83
    asks_added: -0.93
  sure_from: 0.825
meaning:
  ranker:
    bm25: 1.44
    coverage: 0.59
    lead_coverage: 0.85
    passage_coverage: 2.08
    lead_explained: 1.61
    identifiers: -1.09
    words_matched: 2.62
    worst_miss: 0.48
    opens_with_match: 0.12
    length: -1.05
    lead_length: -0.67
    coverage_by_length: 2.03
    kind_agrees: 1.61
    kind_conflicts: -1.17
    is_docs: -1.75
    introduces: 0.85
    before_seen: -2.3
    just_after_seen: 3.09
    cosine: 9.08
    name_cosine: 1.87
  confidence:
    bias: -4.08
    score: 0.23
    share: 2.97
    clearance: 0.52
    rivals: 0.71
    coverage_margin: 1.87
    lead_coverage: -1.55
    missed_in_lead: -1.0
    identifiers: -1.14
    asks_added: -0.92
  sure_from: 0.825
