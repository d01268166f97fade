# Written by `python -m tests.bench.fit`. features.py defines the names.
words:
  ranker:
    bm25: 2.94
    coverage: 1.37
    lead_coverage: 1.16
    passage_coverage: 3.23
    lead_explained: 3.62
    identifiers: -2.78
    words_matched: 3.9
    worst_miss: 1.22
    opens_with_match: 0.69
    length: -1.06
    lead_length: -0.83
    coverage_by_length: 1.57
    kind_agrees: 1.59
    kind_conflicts: -1.35
    is_docs: -1.08
    introduces: 0.66
    before_seen: -2.08
    just_after_seen: 3.78
  confidence:
    bias: -2.68
    score: 0.28
    share: 2.24
    odds: 0.07
    coverage_margin: 1.43
    lead_coverage: -1.63
    missed_in_lead: -0.67
    identifiers: -0.82
    introduces: -0.29
    asks_added: -0.89
  sure_from: 0.772
meaning:
  ranker:
    bm25: 1.44
    coverage: 0.64
    lead_coverage: 0.54
    passage_coverage: 2.35
    lead_explained: 1.86
    identifiers: -1.22
    words_matched: 3.22
    worst_miss: 0.37
    opens_with_match: 0.17
    length: -0.83
    lead_length: -0.65
    coverage_by_length: 1.76
    kind_agrees: 1.52
    kind_conflicts: -1.26
    is_docs: -1.67
    introduces: 0.88
    before_seen: -2.35
    just_after_seen: 2.96
    cosine: 8.49
  confidence:
    bias: -2.95
    score: 0.26
    share: 3.04
    odds: -0.01
    coverage_margin: 1.64
    lead_coverage: -1.41
    missed_in_lead: -0.92
    identifiers: -1.25
    introduces: -0.26
    asks_added: -0.62
  sure_from: 0.853
