package org.dawnsmith.product;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import java.nio.file.Path;
import java.util.List;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.Folders;

/** Runs a program that may start the product in turn, as that product's user. */
final class UserProgram {
  private UserProgram() {}

  static Product.Result run(Product user, Path directory, String input, List<String> command) {
    Path files = user.home().resolve(SafeFiles.randomHex(16));
    Path in = Folders.write(files.resolve("in"), input);
    Path out = files.resolve("out");
    Path err = files.resolve("err");
    var builder =
        new ProcessBuilder(command)
            .directory(directory.toFile())
            .redirectInput(in.toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile());
    builder.environment().keySet().removeIf(name -> name.matches("(XDG|DAWNSMITH|GIT)_.*"));
    builder.environment().put("HOME", user.home().toString());
    builder.environment().putAll(user.environment());
    return new Product.Running(assertDoesNotThrow(builder::start), out, err).finish();
  }
}
