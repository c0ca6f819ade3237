package org.dawnsmith.model;

import org.dawnsmith.packages.Tag;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Ties a site of a UI resource to the setting with that key.
 *
 * @param assetId set when the resource is an asset of the project
 * @param original set when the resource is installed
 */
public record ConfigBinding(
    String key,
    SettingType type,
    Tag tag,
    @Nullable String assetId,
    @Nullable Fingerprint original,
    BindingSite site) {
  /** The class of a UI resource, the only one that can be bound. */
  public static final int RESOURCE_CLASS = 0x80804825;

  /** Whether this binds that site of that resource. */
  public boolean isAt(Tag resource, BindingSite other) {
    return tag.equals(resource) && site.identity().equals(other.identity());
  }
}
