package org.dawnsmith.sample.internal.tags;

import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.Classes;

/**
 * A config in the making: an instance and its definition, which name each other. It holds its own
 * tag, so nothing else may go on its shelf before it does.
 */
final class Config {
  static final int HEADER_SIZE = 0x60;
  static final int INSTANCE = 0x10;
  static final int SCHEMA = 0x44;
  private static final int DEFINITION = 0x18;
  private static final int COMPONENTS = 0x30;
  private static final int COMPONENT_ROW = 0x808091A4;

  private final Shelf shelf;
  private final Tag own;
  private final TagEditor tag = new TagEditor(HEADER_SIZE);
  private final int instanceClass;
  private final int instance;
  private final int definition;

  Config(
      Shelf shelf,
      SharedAssets assets,
      int instanceClass,
      int instanceSize,
      int definitionClass,
      int definitionSize) {
    this.shelf = shelf;
    this.instanceClass = instanceClass;
    tag.put(SCHEMA, assets.schema(instanceClass));
    own = shelf.next();
    instance = tag.appendObject(instanceClass, instanceSize, 16);
    definition = tag.appendObject(definitionClass, definitionSize, 16);
    tag.putPointer(INSTANCE, instance).putPointer(DEFINITION, definition);
    TagEncodings.local(tag, instance, own, definitionClass, definition);
    referToInstance(tag, definition);
    int component = tag.appendArray(COMPONENTS, COMPONENT_ROW, 1, 16).start();
    tag.putPointer(component, instance).put32(component + 8, instanceClass);
  }

  TagEditor tag() {
    return tag;
  }

  int definition() {
    return definition;
  }

  void referToInstance(TagEditor from, int field) {
    TagEncodings.local(from, field, own, instanceClass, instance);
  }

  Tag add() {
    if (!shelf.add(Classes.CONFIG, tag).equals(own)) {
      throw new IllegalStateException("Another entry took the tag of config " + own);
    }
    return own;
  }
}
