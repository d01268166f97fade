# Written by `python -m tests.bench.fit`. docs/search.md explains the names.
words:
  ranker:
    bm25: 2.89
    coverage: 1.26
    lead_coverage: 1.2
    passage_coverage: 3.09
    lead_explained: 3.53
    identifiers: -2.89
    words_matched: 3.6
    worst_miss: 1.2
    opens_with_match: 0.64
    length: -1.28
    lead_length: -0.87
    coverage_by_length: 1.94
    kind_agrees: 1.7
    kind_conflicts: -1.24
    is_docs: -1.13
    introduces: 0.66
    before_seen: -1.73
    just_after_seen: 3.53
  confidence:
    bias: -4.3
    score: 0.22
    share: 2.37
    clearance: 1.04
    rivals: 0.78
    coverage_margin: 2.03
    lead_coverage: -1.35
    missed_in_lead: -0.61
    identifiers: -0.87
    asks_added: -0.94
  sure_from: 0.845
meaning:
  ranker:
    bm25: 1.36
    coverage: 0.53
    lead_coverage: 0.84
    passage_coverage: 2.1
    lead_explained: 1.68
    identifiers: -1.1
    words_matched: 2.71
    worst_miss: 0.39
    opens_with_match: 0.12
    length: -1.03
    lead_length: -0.65
    coverage_by_length: 2.03
    kind_agrees: 1.6
    kind_conflicts: -1.18
    is_docs: -1.74
    introduces: 0.81
    before_seen: -2.3
    just_after_seen: 3.09
    cosine: 9.08
    name_cosine: 1.86
  confidence:
    bias: -4.08
    score: 0.24
    share: 2.91
    clearance: 0.53
    rivals: 0.67
    coverage_margin: 1.77
    lead_coverage: -1.48
    missed_in_lead: -0.99
    identifiers: -1.04
    asks_added: -0.87
  sure_from: 0.825
