package org.dawnsmith.team.internal.resolve;

import java.util.Arrays;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.Change;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.team.internal.merge.Conflict;
import org.dawnsmith.team.internal.merge.Facts;
import org.dawnsmith.team.internal.merge.Item;

/** Settles a conflict between two byte deltas of one tag, if they touch different bytes. */
record Deltas(Workspace workspace, Optional<Manifest> ancestor) {
  /**
   * Gives both sides the combined delta.
   *
   * @return what was done; empty if the conflict is not of this kind
   * @throws Refusal with the reason that they do not combine
   */
  Optional<String> settle(Conflict conflict, Facts ours, Facts theirs) {
    Item item = conflict.items().getFirst();
    if (!(ours.get(item) instanceof Change our && theirs.get(item) instanceof Change their)) {
      return Optional.empty();
    } else if (!our.original().equals(their.original())) {
      throw new Refusal("the two deltas were made from different versions of the game");
    }
    byte[] installed = workspace.installed(our.tag());
    // Against the ancestor's bytes, so that taking back an older change counts as a change.
    byte[] base =
        ancestor
            .map(manifest -> manifest.changes().get(our.tag()))
            .map(workspace::bytesOf)
            .orElse(installed);
    byte[] combined = ByteMerge.combine(base, workspace.bytesOf(our), workspace.bytesOf(their));
    Change result = Arrays.equals(combined, installed) ? null : workspace.withBytes(our, combined);
    ours.set(item, result);
    theirs.set(item, result);
    return Optional.of("Combined the two byte deltas of " + our.tag());
  }
}
