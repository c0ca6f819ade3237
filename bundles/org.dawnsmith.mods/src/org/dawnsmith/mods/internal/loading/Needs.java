package org.dawnsmith.mods.internal.loading;

import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.mods.internal.content.TagOffsets;
import org.dawnsmith.mods.internal.loading.Need.Kind;
import org.dawnsmith.mods.internal.loading.Need.Strictness;
import org.dawnsmith.packages.Tag;

/** Collects what one entry needs, leaving out the fields that name no tag. */
final class Needs {
  private final Tag owner;
  private final List<Need> found = new ArrayList<>();

  Needs(Tag owner) {
    this.owner = owner;
  }

  void required(TagOffsets fields, Kind kind) {
    add(fields, kind, Strictness.REQUIRED);
  }

  void requiredIfWritten(TagOffsets fields, Kind kind) {
    add(fields, kind, Strictness.REQUIRED_IF_WRITTEN);
  }

  void optional(TagOffsets fields, Kind kind) {
    add(fields, kind, Strictness.OPTIONAL);
  }

  void add(Need need) {
    if (!need.target().isNone() && !need.target().equals(owner)) {
      found.add(need);
    }
  }

  List<Need> list() {
    return found;
  }

  private void add(TagOffsets fields, Kind kind, Strictness strictness) {
    fields.offsets().forEach(at -> add(new Need(at, fields.data().tagAt(at), kind, strictness)));
  }
}
