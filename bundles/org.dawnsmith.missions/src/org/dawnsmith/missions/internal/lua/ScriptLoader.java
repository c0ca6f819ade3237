package org.dawnsmith.missions.internal.lua;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.FileText;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.missions.internal.sdk.ScriptFiles;
import org.dawnsmith.missions.internal.sdk.ScriptedActivity;

/** Gives one Lua state its scripts, and remembers which they were. */
public final class ScriptLoader {
  private static final int LARGEST_CONTROLLER = 128 << 10;
  private static final int LARGEST_MODULE = 16 << 20;
  private static final Pattern CONSTANT = Pattern.compile("\\b[A-Z_][A-Z0-9_]*+\\b");

  private final ScriptFiles files;
  private final Optional<ScriptFiles.Source> controller;
  private final String controllerName;
  private final Set<String> modsUsed = new HashSet<>();
  private final List<byte[]> authored = new ArrayList<>();

  /** For modules alone. */
  public ScriptLoader(ScriptFiles files) {
    this.files = files;
    controller = Optional.empty();
    controllerName = "";
  }

  public ScriptLoader(ScriptFiles files, ScriptedActivity activity) {
    this.files = files;
    controller = files.controller(activity);
    controllerName = activity.row().text("id");
  }

  /** What the sandbox asks of its host. Each takes a module's name, or nil for the controller. */
  public Map<String, Object> services() {
    LuaState.Service find =
        name ->
            Optional.of(
                Map.of("file", source(name).path().toString(), "chunk_name", chunkName(name)));
    LuaState.Service compile =
        name -> Optional.of(new LuaState.Chunk(read(source(name)), chunkName(name)));
    return Map.of("find", find, "compile", compile);
  }

  /** The mod that has the controller. */
  public Optional<String> modId() {
    return controller.flatMap(ScriptFiles.Source::modId);
  }

  /** Whether the controller, or a module that it has loaded, is of one of these mods. */
  public boolean uses(Set<String> modIds) {
    return !Collections.disjoint(modsUsed, modIds);
  }

  /** The words in capitals of the loaded scripts, among which are the SDK keys that they name. */
  public Set<String> constants() {
    return authored.stream()
        .map(text -> new String(text, StandardCharsets.ISO_8859_1))
        .flatMap(text -> CONSTANT.matcher(text).results())
        .map(MatchResult::group)
        .collect(Collectors.toSet());
  }

  Path controllerFile() {
    return controller.orElseThrow().path();
  }

  void checkController() throws ScriptFailure {
    Path file =
        controller
            .orElseThrow(() -> new ScriptFailure("no_script", "the activity has no controller"))
            .path();
    long size = file.toFile().length();
    if (Files.isRegularFile(file) && (size == 0 || size > LARGEST_CONTROLLER)) {
      throw new ScriptFailure(
          "source_too_large", file + ": a controller must have 1 byte to 128 KiB", file);
    }
    try {
      SafeFiles.read(file, LARGEST_CONTROLLER);
    } catch (Refusal unreadable) {
      throw new ScriptFailure("file_error", unreadable.problem().message(), file);
    }
  }

  private ScriptFiles.Source source(Optional<Object> module) {
    return module.isEmpty()
        ? controller.orElseThrow()
        : files
            .module(module.get().toString())
            .orElseThrow(() -> new Refusal("module '" + module.get() + "' not found"));
  }

  private String chunkName(Optional<Object> module) {
    return module.isEmpty() ? controllerName : "@" + source(module).path();
  }

  private byte[] read(ScriptFiles.Source source) {
    source.modId().ifPresent(modsUsed::add);
    byte[] text = FileText.withoutMark(SafeFiles.read(source.path(), LARGEST_MODULE));
    if (!files.isGenerated(source.path())) {
      authored.add(text);
    }
    return text;
  }
}
