package org.dawnsmith.testkit;

import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;

/** A structured tag of a game that a test makes up; {@link TagEditor} builds its bytes. */
public record GameTag(int tagClass, TagData data) {}
