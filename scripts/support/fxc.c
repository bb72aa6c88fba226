// Compiles each LABEL.ENTRY.PROFILE.hlsl with FXC as wgpu does, and prints the processor time.
// Fails if any does not compile.

#define COBJMACROS
#include <d3dcompiler.h>
#include <stdio.h>

// A board runs on the plain kernel until its own is compiled, and nobody should wait longer than this for full speed.
static const double GOAL_SECONDS = 3;

static double processor_seconds(void) {
    FILETIME created, ended, in_kernel, in_program;
    GetProcessTimes(GetCurrentProcess(), &created, &ended, &in_kernel, &in_program);
    return (in_program.dwHighDateTime * 0x1p32 + in_program.dwLowDateTime) / 1e7;
}

int main(int count, char **files) {
    int failures = count < 2;
    for (int index = 1; index < count; index++) {
        char entry[64], profile[16];
        wchar_t path[MAX_PATH];
        sscanf(files[index], "%*[^.].%63[^.].%15[^.]", entry, profile);
        mbstowcs(path, files[index], MAX_PATH);

        ID3DBlob *code = NULL, *messages = NULL;
        double began = processor_seconds();
        HRESULT result = D3DCompileFromFile(path, NULL, NULL, entry, profile, D3DCOMPILE_ENABLE_STRICTNESS, 0, &code, &messages);
        double seconds = processor_seconds() - began;
        printf("%6.2f s  %s%s\n", seconds, files[index], seconds > GOAL_SECONDS ? "  SLOW" : "");
        if (FAILED(result)) {
            printf("FAILED: %s\n", messages ? (char *)ID3D10Blob_GetBufferPointer(messages) : "no message");
            failures++;
        }
    }
    return failures > 0;
}
