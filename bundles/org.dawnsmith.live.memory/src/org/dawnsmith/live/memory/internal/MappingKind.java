package org.dawnsmith.live.memory.internal;

/** The six mappings. */
enum MappingKind {
  LIVE("Live", 0x564C5353, 1, 128, MappingKind.UNVERSIONED),
  WORLD("World", 0x574C5353, 4, 1_315_008, 24),
  POSE("Pose", 0x504C5353, 5, 2_188_416, 24),
  OBJECT("Object", 0x424F5353, 1, 1_056, 52),
  CUI("Cui", 0x55435353, 1, 460_736, 24),
  COMMAND("Command", 0x4D435353, 1, 320, MappingKind.UNVERSIONED),
  /** The same mapping, for the commands about tags. */
  COMMAND_2("Command", 0x4D435353, 2, 320, MappingKind.UNVERSIONED);

  /** In place of the offset of a mapping to which the game writes no version. */
  static final int UNVERSIONED = -1;

  final String label;
  final int magic;
  final int version;
  final int size;
  final int clientVersionOffset;

  MappingKind(String label, int magic, int version, int size, int clientVersionOffset) {
    this.label = label;
    this.magic = magic;
    this.version = version;
    this.size = size;
    this.clientVersionOffset = clientVersionOffset;
  }

  String nameFor(long gameId) {
    return "SunriseStudio." + label + "." + gameId;
  }
}
