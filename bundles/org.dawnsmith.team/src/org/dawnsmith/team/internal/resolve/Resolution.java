package org.dawnsmith.team.internal.resolve;

import java.util.List;
import java.util.Map;
import org.dawnsmith.team.internal.merge.Conflict;

/**
 * Where a merge stands.
 *
 * @param done a sentence for each thing that was settled
 * @param obstacles by a conflict's key: why it could not be settled without choosing
 * @param otherFiles files such as scripts that Git could not merge
 */
public record Resolution(
    List<String> done,
    List<Conflict> conflicts,
    Map<String, String> obstacles,
    List<String> otherFiles) {
  public boolean isComplete() {
    return conflicts.isEmpty() && otherFiles.isEmpty();
  }
}
