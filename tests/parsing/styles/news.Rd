\name{NEWS}
\title{News for Package \pkg{kiln}}
\section{Changes in version 1.0.2 (2031-03-09)}{
  \subsection{BUG FIXES}{
    \itemize{
      \item \code{\link{cool}()} no longer
      warns (\PR{18}).
    }
  }
}
\section{Changes in version 1.0.1 (2031-01-02)}{
  \itemize{
    \item Added \code{fire()}.
  }
}
