package org.dawnsmith.fields.internal.data;

import org.dawnsmith.fields.internal.classes.ClassMember;
import org.dawnsmith.fields.internal.classes.TagClass;

/**
 * A field at its place in a tag.
 *
 * @param owner the nearest structure around it
 * @param offset from the start of the tag
 */
public record PlacedField(TagClass owner, ClassMember member, int offset) {}
