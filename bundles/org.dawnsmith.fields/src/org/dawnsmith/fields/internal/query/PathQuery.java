package org.dawnsmith.fields.internal.query;

import java.util.List;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.fields.internal.TagSource;
import org.eclipse.core.runtime.IProgressMonitor;

/** A line of text such as {@code @0x80C70B90.rows[0].position}, which names fields of tags. */
public final class PathQuery {
  private final String text;
  private final List<QueryStep> steps;

  /**
   * @throws Refusal with the place at which the text is no query
   */
  public PathQuery(String text) {
    this.text = text;
    steps = QueryParser.parse(text);
  }

  /**
   * @throws Refusal at the first step that cannot be taken, or if the query names no tag
   */
  public List<QueryNode> find(TagSource tags, IProgressMonitor monitor) {
    if (text.startsWith(".")) {
      throw new Refusal("The query " + text + " needs a tag first, as in @0x80C70B90" + text);
    }
    return find(tags, List.of(), monitor);
  }

  /** As {@link #find(TagSource, IProgressMonitor)}, for a query that may start with a dot. */
  public List<QueryNode> find(TagSource tags, List<QueryNode> start, IProgressMonitor monitor) {
    var run = new QueryRun(tags, monitor);
    List<QueryNode> nodes = start;
    for (QueryStep step : steps) {
      nodes = run.take(step, nodes);
    }
    return nodes;
  }

  @Override
  public String toString() {
    return text;
  }
}
