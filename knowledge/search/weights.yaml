words:
  ranker: {bm25: 4, coverage: 4, lead_coverage: 2, pairs: 1, kind_agrees: 1, kind_conflicts: -0.5}
  confidence: {bias: -7, coverage: 7, share: 4}
  sure_from: 0.8
meaning:
  ranker: {bm25: 3, coverage: 3, lead_coverage: 2, pairs: 1, kind_agrees: 1, kind_conflicts: -0.5, cosine: 8}
  confidence: {bias: -7, coverage: 7, share: 4}
  sure_from: 0.8
