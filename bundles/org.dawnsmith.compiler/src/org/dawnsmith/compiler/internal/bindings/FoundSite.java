package org.dawnsmith.compiler.internal.bindings;

import org.dawnsmith.model.BindingSite;
import org.dawnsmith.model.SettingType;

/** A site, with the offset of the value that it has now. */
record FoundSite(SettingType type, BindingSite site, int value) {
  boolean isProperty() {
    return site.profile().equals(BindingSite.PROPERTY);
  }

  int valueSize() {
    return type == SettingType.BOOL ? 1 : 4;
  }
}
