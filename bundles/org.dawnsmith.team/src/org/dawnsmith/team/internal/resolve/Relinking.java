package org.dawnsmith.team.internal.resolve;

import java.util.Map;
import java.util.Optional;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.Change;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.internal.AssetLinks;
import org.dawnsmith.packages.Tag;

/**
 * Gives one version of a merge new tags for some of its assets, in the bytes that name them too.
 */
record Relinking(Workspace workspace, Map<Tag, Tag> moves) {
  /** An asset, byte delta or placement that follows the moves; any other value as it is. */
  Object of(Object value) {
    return switch (value) {
      case ObjectEdit edit -> AssetLinks.following(edit, moves);
      case Asset asset -> {
        Asset moved = AssetLinks.following(asset, moves);
        yield namingBytes(asset)
            .map(bytes -> workspace.withBytes(moved, AssetLinks.following(bytes, moves)))
            .orElse(moved);
      }
      case Change change ->
          namingBytes(change)
              .map(bytes -> workspace.withBytes(change, AssetLinks.following(bytes, moves)))
              .orElse(change);
      default -> value;
    };
  }

  private Optional<byte[]> namingBytes(Asset asset) {
    return AssetLinks.canHoldTags(asset) ? ifNaming(workspace.bytesOf(asset)) : Optional.empty();
  }

  private Optional<byte[]> namingBytes(Change change) {
    return workspace.canHoldTags(change) ? ifNaming(workspace.bytesOf(change)) : Optional.empty();
  }

  private Optional<byte[]> ifNaming(byte[] bytes) {
    return AssetLinks.namesAny(bytes, moves.keySet()) ? Optional.of(bytes) : Optional.empty();
  }
}
