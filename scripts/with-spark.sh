# Read by the launcher for the spark command, with root, cache, jar, java and flags set.

spark_jar=$cache/solver-spark.jar

build_spark() {
  command -v mvn >/dev/null || fail "no mvn found: install Maven 3.8 or later to build treesolve"
  echo "treesolve: building with Spark (the first time, this downloads about 200 MB)" >&2
  if ! (cd "$root" && mvn -B -q -Pspark -Dmaven.test.skip=true -pl solver-spark -am package) >"$cache/build.log" 2>&1; then
    cat "$cache/build.log" >&2
    fail "the build failed"
  fi
  cp "$root/solver-spark/target/solver-spark.jar" "$spark_jar.new"
  mv -f "$spark_jar.new" "$spark_jar"
}

run_with_spark() {
  spark_jars=$root/solver-spark/target/spark/jars
  if [ ! -f "$spark_jar" ] || [ ! -d "$spark_jars" ] ||
    [ -n "$(find "$jar" "$root/solver-spark/pom.xml" "$root/solver-spark/src/main" -newer "$spark_jar" -print)" ]; then
    build_spark </dev/null
  fi
  # Kryo, one of Spark's serialisers, reads private fields in these packages.
  for package in java.lang.invoke java.nio java.util java.util.concurrent java.util.concurrent.atomic; do
    flags="$flags --add-opens=java.base/$package=ALL-UNNAMED"
  done
  # The jar's manifest lets the program add the vector module, but counts only under -jar.
  flags="$flags --add-exports=java.base/jdk.internal.module=ALL-UNNAMED"
  # Spark's jars come first, since it needs its own release of Jackson. It also brings a second logger.
  # shellcheck disable=SC2086
  exec "$java" $flags -Dslf4j.provider=ch.qos.logback.classic.spi.LogbackServiceProvider -Dslf4j.internal.verbosity=WARN \
    --enable-native-access=ALL-UNNAMED ${JAVA_OPTS:-} -cp "$spark_jars/*:$spark_jar:$jar" dev.treesolve.cli.Main "$@"
}
