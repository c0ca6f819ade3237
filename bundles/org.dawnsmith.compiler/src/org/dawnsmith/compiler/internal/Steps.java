package org.dawnsmith.compiler.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Tag;

/** The steps of a finished compile, which the next one over the same baseline may reuse. */
record Steps(Map<Tag, RowStep> rows, Map<Call, RuleStep> calls) {

  /** A rule with the edits that it was given. */
  record Call(InstalledRule rule, List<ObjectEdit> edits) {}

  static Steps none() {
    return new Steps(new HashMap<>(), new HashMap<>());
  }
}
