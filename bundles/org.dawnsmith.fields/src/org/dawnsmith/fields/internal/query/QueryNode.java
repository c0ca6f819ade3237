package org.dawnsmith.fields.internal.query;

import org.dawnsmith.fields.internal.Field;
import org.dawnsmith.fields.internal.TagFields;
import org.dawnsmith.packages.Tag;

/** A field that a query has found, with the tag that it lies in. */
public record QueryNode(TagFields fields, Field field) {
  public Tag tag() {
    return fields.entry().tag();
  }

  QueryNode with(Field other) {
    return new QueryNode(fields, other);
  }
}
