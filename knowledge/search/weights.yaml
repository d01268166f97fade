# Written by `python -m tests.bench.fit`. docs/search.md explains the names.
words:
  ranker:
    bm25: 2.89
    coverage: 1.26
    lead_coverage: 1.21
    passage_coverage: 3.11
    lead_explained: 3.51
    identifiers: -2.88
    words_matched: 3.59
    worst_miss: 1.21
    opens_with_match: 0.64
    length: -1.28
    lead_length: -0.86
    coverage_by_length: 1.94
    kind_agrees: 1.71
    kind_conflicts: -1.23
    is_docs: -1.13
    introduces: 0.67
    before_seen: -1.73
    just_after_seen: 3.53
  confidence:
    bias: -4.29
    score: 0.21
    share: 2.41
    clearance: 1.02
    rivals: 0.78
    coverage_margin: 2.05
    lead_coverage: -1.27
    missed_in_lead: -0.62
    identifiers: -0.94
    asks_added: -0.92
  sure_from: 0.825
meaning:
  ranker:
    bm25: 1.37
    coverage: 0.53
    lead_coverage: 0.84
    passage_coverage: 2.11
    lead_explained: 1.67
    identifiers: -1.09
    words_matched: 2.69
    worst_miss: 0.4
    opens_with_match: 0.11
    length: -1.04
    lead_length: -0.64
    coverage_by_length: 2.03
    kind_agrees: 1.6
    kind_conflicts: -1.18
    is_docs: -1.74
    introduces: 0.82
    before_seen: -2.3
    just_after_seen: 3.09
    cosine: 9.08
    name_cosine: 1.87
  confidence:
    bias: -4.12
    score: 0.23
    share: 3.04
    clearance: 0.48
    rivals: 0.71
    coverage_margin: 1.86
    lead_coverage: -1.55
    missed_in_lead: -0.97
    identifiers: -1.1
    asks_added: -0.9
  sure_from: 0.825
